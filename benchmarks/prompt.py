"""What a greeting costs."""

import asyncio
import json

from tokenizers import Tokenizer

from benchmarks.stage import Row, Stage

TOKENIZER = "HuggingFaceTB/SmolLM3-3B"  # Llama 3's vocabulary. It is downloaded on the first run


async def prompt_size(stage: Stage) -> list[Row]:
    tokenizer = await asyncio.to_thread(Tokenizer.from_pretrained, TOKENIZER)
    stage.model.script("Hello.")
    async with stage.sayso(env={"SAYSO_MODEL_PROFILE": "strong"}) as bot:
        bot.say(bot.people(1)[0], "@Sayso hi")
        body = (await stage.model.requests.wait_for(1)).body
    sent = json.dumps([body["messages"], body["tools"]], ensure_ascii=False, separators=(",", ":"))
    tokens = len(tokenizer.compile().encode(sent).ids)
    return [
        Row(
            'The prompt for "hi", with the default tools',
            "at most 2,000 tokens",
            f"{tokens:,}",
            tokens <= 2000,
        )
    ]
