# Not run: this project has no results for this file. The models need about 36 GB of memory, one at a time.
#
#   callwright sweep examples/sweep.yaml
#
# First `ollama pull` each ollama: tag, and serve LFM2 (LiquidAI/LFM2-24B-A2B-Preview, Q4_K_M) with llama-server on
# port 8080. The sizes are published, approximate figures; they feed only the report's columns.
format: 1
models:
  - model: llamacpp:LFM2-24B-A2B@http://127.0.0.1:8080/v1
    tool_format: bracket
    active_billions: 2
    model_memory_gb: 14.5
  - {model: "ollama:mistral-small:24b", active_billions: 24, model_memory_gb: 14}
  - model: ollama:gemma3:27b
    tool_format: json  # Ollama's template for Gemma 3 takes no tools.
    active_billions: 27
    model_memory_gb: 19
  - {model: "ollama:gpt-oss:20b", active_billions: 3.6, model_memory_gb: 14}
  - {model: "ollama:qwen3:32b", active_billions: 32, model_memory_gb: 21}
  - {model: "ollama:qwen3:30b-a3b", active_billions: 3, model_memory_gb: 19}
  - {model: "ollama:qwen3:30b-a3b-instruct-2507-q4_K_M", name: qwen3-30b-2507, active_billions: 3, model_memory_gb: 19}
  - {model: "ollama:llama3.2:3b", active_billions: 3, model_memory_gb: 2}
  - {model: "ollama:phi4-mini", active_billions: 3.8, model_memory_gb: 2.5}
  - {model: "ollama:qwen3:4b", active_billions: 4, model_memory_gb: 2.5}
strategies: [none]
sampling: [greedy, near-greedy]
suites: [selection, chains, arguments, instructions, synthesis]
concurrency: 1  # Every request runs alone, so every one counts towards the latency.
