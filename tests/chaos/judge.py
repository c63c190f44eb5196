"""Holds the threads, their statuses and the mail received against what people did."""

import re
from collections import Counter, defaultdict
from dataclasses import replace

from graphs.catalogue import tr
from tests.chaos.people import covered_by, details_of
from tests.chaos.routines import RUN_MISSING, RUN_TWICE
from tests.chaos.services import ANSWER, PREAMBLE

CHECKS = (
    UNANSWERED := "request unanswered",
    ANSWER_TWICE := "answer twice, or changed once finished",
    CARD_TWICE := "card twice",
    OUT_OF_ORDER := "turn out of order, or lost from the history",
    BROKEN := "turn that failed without a cause",
    UNAPPROVED := "action unapproved",
    ACTION_TWICE := "action twice",
    TOO_LATE := "action after it was called off",
    FALSE_CARD := "card that is open or untrue",
    STREAM := "stream left hanging",
    STATUS := "status left hanging",
    STRAY := "message that belongs to nothing",
    RUN_MISSING,
    RUN_TWICE,
)

_SUBJECT = re.compile(r"Subject: (r\d+) take")
_STANDING = re.compile(r"(.*?): Send an email \(.*\), for ")
_MODEL_TROUBLE = re.compile(
    r"The model( server (had a|is limiting|could not)| took too|'s answer was cut).*$"
)


class Judge:
    def __init__(self, workspace, conversations, received, troubled):
        self.findings = defaultdict(list)  # by check: each a thread's root and what is wrong there
        self.endings = Counter()
        self._troubled = troubled
        self._mails = defaultdict(list)
        for subject, at in received:
            self._mails[subject.split()[0]].append((subject, at))
        for conversation in conversations:
            if root := conversation.root:
                self._root = root
                self._thread(conversation.requests, workspace.answers(root), workspace.status(root))

    def _find(self, check, what):
        self.findings[check].append((self._root, what))

    def _thread(self, requests, messages, status):
        if status not in (None, "active"):
            self._find(STATUS, status)
        cards, finals, preambles = defaultdict(list), {}, set()
        for message in messages:
            if message.streaming:
                self._find(STREAM, message)
            elif _STANDING.match(message.raw_text):
                cards[_SUBJECT.search(message.text)[1]].append(message)
            elif turn := details_of(message):
                if finals.setdefault(turn, message) is not message:
                    self._find(ANSWER_TWICE, message)
            elif PREAMBLE.fullmatch(text := message.text.strip()) and text not in preambles:
                preambles.add(text)
            else:
                self._find(STRAY, message)
        answers = [(name, message) for message in finals.values() for name in covered_by(message)]
        if len(answers) != len(requests):
            check = ANSWER_TWICE if len(answers) > len(requests) else UNANSWERED
            self._find(check, f"{len(answers)} answers to {len(requests)} requests")
        else:
            history = set()
            for request, (name, message) in zip(_as_due(requests, answers), answers, strict=True):
                self._answer(request, name, message, history)
        for request in requests:
            self._action(request, cards[request.name])

    def _answer(self, request, name, message, history):
        text = message.text.strip()
        if name is None:
            self._notice(request, text)
            return
        answers = list(ANSWER.finditer(text))
        answer, is_joined = answers[-1], name != covered_by(message)[0]
        self.endings["answered in the turn that they joined" if is_joined else "answers"] += 1
        if message.ts < request.ts and not is_joined:
            self._find(OUT_OF_ORDER, f"{request.name} is answered above its question")
        if name != request.name or not history <= {*answer["after"].split(), answer["take"]}:
            self._find(OUT_OF_ORDER, f"{request.name} is due, after {sorted(history)}: {text}")
        if not request.beside:
            history.add(answer["take"])
        finished = "".join(version.text for version in message.earlier if details_of(version))
        if len(answers) > 1 or {each["take"] for each in ANSWER.finditer(finished)} - {answer["take"]}:
            self._find(ANSWER_TWICE, f"{finished!r}, then {text!r}")

    def _notice(self, request, text):
        if request.stopped and tr("closing.stopped") in text:
            self.endings["notices: stopped"] += 1
        elif request.name in self._troubled and _MODEL_TROUBLE.search(text):
            self.endings["notices: the model failed"] += 1
        elif tr("closing.gave_up") in text:
            self.endings["notices: given up"] += 1
        else:
            self._find(BROKEN, f"{request.name}: {text}")

    def _action(self, request, cards):
        mails = self._mails[request.name]
        self.endings["mails received"] += len(mails)
        if len(mails) > 1:
            self._find(ACTION_TWICE, mails)
        for subject, at in mails:
            if request.kind == "hasty":
                self._find(TOO_LATE, subject)
            elif not request.approved_at or at < request.approved_at or subject not in request.card:
                self._find(UNAPPROVED, subject)
        if len(cards) > 1:
            self._find(CARD_TWICE, request.name)
        if not cards:
            if request.card:
                self._find(FALSE_CARD, f"the card of {request.name} is gone")
            return
        standing = _STANDING.match(cards[0].raw_text)[1]
        self.endings[f"cards: {standing.lower()}"] += 1
        is_true = {
            "Done": mails,
            "Outcome unknown": request.approved_at,
            "Failed": request.approved_at and not mails,
            "Denied": request.denied,
            "Withdrawn": not mails and not request.denied,
        }
        if not is_true.get(standing):
            self._find(FALSE_CARD, f"{request.name} says {standing!r}, with {len(mails)} mails")


def _as_due(requests, answers):
    """A racing request is answered beside the card, before it, unless the card's turn took it in."""
    due = list(requests)
    for index, request in enumerate(requests):
        if request.racing and (
            answers[index][0] == due[index + 1].name or answers[index + 1][0] == request.name
        ):
            due[index : index + 2] = [due[index + 1], replace(request, beside=False)]
    return due
