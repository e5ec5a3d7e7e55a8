"""A tool loop in each popular client, at its defaults. Each takes the base URL and gives the final answer."""

import asyncio

from pydantic import BaseModel

TASK = "What is the weather in Bergen?"
SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
asked = []


def get_weather(city: str) -> str:
    """Get the current weather in a city."""
    asked.append(city)
    return f"Heavy rain in {city}, 7 degrees"


class Forecast(BaseModel):
    """The final answer about the weather."""

    city: str
    conditions: str


def openai_agents(url, stream):
    import agents
    import openai

    agents.set_tracing_disabled(True)  # It would send the conversation to OpenAI.
    agents.set_default_openai_client(openai.AsyncOpenAI(base_url=url, api_key="unused"), use_for_tracing=False)
    agent = agents.Agent(name="Assistant", tools=[agents.function_tool(get_weather)])

    async def run():
        if not stream:
            return await agents.Runner.run(agent, TASK)
        result = agents.Runner.run_streamed(agent, TASK)
        async for _ in result.stream_events():
            pass
        return result

    return asyncio.run(run()).final_output


def pydantic_ai(url, stream, api="openai"):
    from pydantic_ai import Agent
    from pydantic_ai.models import infer_model
    from pydantic_ai.providers.openai import OpenAIProvider

    async def watch(_context, events):
        async for _ in events:
            pass

    model = infer_model(f"{api}:any", lambda _: OpenAIProvider(base_url=url, api_key="unused"))
    run = Agent(model, tools=[get_weather]).run(TASK, event_stream_handler=watch if stream else None)
    return asyncio.run(run).output


def pydantic_ai_chat(url, stream):
    return pydantic_ai(url, stream, "openai-chat")


def langgraph(url, stream, **options):
    from langchain.agents import create_agent
    from langchain_openai import ChatOpenAI

    model = ChatOpenAI(model="any", base_url=url, api_key="unused", streaming=stream)
    state = create_agent(model, [get_weather], **options).invoke({"messages": [TASK]}, {"recursion_limit": 10})
    return str(state.get("structured_response") or state["messages"][-1].content)


def langgraph_structured(url, stream):
    return langgraph(url, stream, response_format=Forecast)


def anthropic(url, stream):
    from anthropic import Anthropic

    tool = {"name": "get_weather", "description": get_weather.__doc__, "input_schema": SCHEMA}
    request = {"model": "any", "max_tokens": 200, "tools": [tool], "messages": [{"role": "user", "content": TASK}]}
    with Anthropic(base_url=url.removesuffix("/v1/"), api_key="unused") as client:
        for _ in range(4):
            if stream:
                with client.messages.stream(**request) as events:
                    reply = events.get_final_message()
            else:
                reply = client.messages.create(**request)
            if reply.stop_reason != "tool_use":
                return "".join(block.text for block in reply.content if block.type == "text")
            uses = [block for block in reply.content if block.type == "tool_use"]
            results = [
                {"type": "tool_result", "tool_use_id": use.id, "content": get_weather(**use.input)} for use in uses
            ]
            request["messages"] += [
                {"role": "assistant", "content": reply.content},
                {"role": "user", "content": results},
            ]
    return None


def ollama(url, stream):
    from ollama import Client

    client, messages = Client(url.removesuffix("/v1/")), [{"role": "user", "content": TASK}]
    name = client.list().models[0].model
    for _ in range(4):
        reply = client.chat(name, messages, tools=[get_weather], stream=stream)
        parts = [chunk.message for chunk in (reply if stream else [reply])]
        said = {field: "".join(part.get(field) or "" for part in parts) for field in ("content", "thinking")}
        if not (calls := [call for part in parts for call in part.tool_calls or []]):
            return said["content"]
        messages.append({"role": "assistant", **said, "tool_calls": calls})
        messages += [
            {"role": "tool", "tool_name": "get_weather", "content": get_weather(**call.function.arguments)}
            for call in calls
        ]
    return None


CLIENTS = [openai_agents, pydantic_ai, pydantic_ai_chat, langgraph, langgraph_structured, anthropic, ollama]
