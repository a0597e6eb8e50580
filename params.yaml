profile: demo
