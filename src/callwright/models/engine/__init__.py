"""The in-process engine: any transformers causal model, with shared prefixes computed once.

A prefix tree keeps keys and values once, each pass packs prompts and replies of many requests, and guessed tokens ride
along in narrow passes. When memory is short, old prefixes go first, and then the newest request waits.
"""
