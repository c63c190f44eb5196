"""What an erasure took, and what stays."""

from collections.abc import Sequence

from bot.erasure import ErasedPerson, ErasedThread

_STAYS = (
    "The audit record, with the arguments of their actions, and their votes on other people's requests.",
    "Messages and files in Slack. Sayso reads a thread again if somebody asks there.",
    "Backups, logs and traces, and what model providers and tools were sent.",
    "Their daily totals of tokens and cost, and named files in channels.",
)


def thread_report(key: str, erased: ErasedThread) -> str:
    lines = [f"Erased {key}. Its messages in Slack and its lines in the audit record stay."]
    if erased.copies:
        lines += ["Also erased these DM threads, which held a copy of it:", *_indented(erased.copies)]
    if erased.quoting:
        lines += ["These threads stay, and may quote an answer from it:", *_indented(erased.quoting)]
    return "\n".join(lines)


def person_report(person: str, erased: ErasedPerson) -> str:
    counts = [f"{what}: {count:,}" for what, count in erased.counts.items()]
    lines = [f"Erased the data of {person}:", *_indented([*counts, "Their tokens and Home state"])]
    if erased.channel_threads:
        lines += ["These channel threads went whole, with other people's turns:"]
        lines += _indented(erased.channel_threads)

    stays = [*_STAYS, "Their words in other people's threads, where Sayso read or searched them."]
    if erased.spoken_in:
        stays += ["  They wrote in these, which `sayso threads delete` erases:"]
        stays += _indented(_indented(erased.spoken_in))
    if erased.servers:
        stays += [f"Their tokens were not revoked at {', '.join(erased.servers)}. Revoke them there."]
    if erased.hosts_routines:
        stays += [f"Their routines in sayso.toml: {', '.join(erased.hosts_routines)}. Remove them there."]
    if not erased.knew_direct_channel:
        stays += ["Any named files in their DM, since no thread shows which that is. Name it with --dm."]
    return "\n".join([*lines, "", "What stays:", *_indented(stays)])


def _indented(lines: Sequence[str]) -> list[str]:
    return [f"  {line}" for line in lines]
