format: 1
models: [openai:mock@http://127.0.0.1:18642/v1]
strategies: [none, repair]
sampling: [greedy]
suites: [cases.json]
