format: 1
name: none
