format: 1
prompt: {rules: [Be brief.]}
repair:
retrieve: {top_k: 6, examples: cases.json}
gate: {threshold: 0.3}
choose: {retrieval_weight: 2}
constrain:
