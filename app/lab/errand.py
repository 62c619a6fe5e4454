"""Carries one interview's questions to the bots, one call at a time."""

from app.bots.asking import Answer, Bot, Fault, Interview, Question, Trouble, move_from
from app.bots.caller import Call, Caller, plain_text
from app.lab.transcript import Entry, Transcript

ONLY_LOAD = ""
"""As a question's function, for a bot that is yet to be loaded: run its file, and call nothing."""


class Errand:
    def __init__(self, interview: Interview[None], caller: Caller, transcript: Transcript) -> None:
        self.question: Question | None = next(interview, None)
        """None once it is done."""
        self.answered = 0
        self._interview, self._caller, self._transcript = interview, caller, transcript
        self._loading = False
        self._waiting = False

    def take_call(self) -> Call | None:
        """None while the last one has had no reply."""
        if self._waiting or self.question is None:
            return None
        loading = self._caller.loading(self.question)
        self._waiting, self._loading = True, loading is not None
        return loading or self._caller.call(self.question)

    def overhear(self, printed: str) -> None:
        """All that the bot has printed so far, in a call that may never be answered."""
        question = self.question
        if question and isinstance(bot := self._caller.seats[question.seat], Bot):
            match = None if self._loading else question.match
            self._transcript.unfinished = Entry(bot, match, plain_text(printed), None)

    def hear(self, reply: str | Fault) -> None:
        """A fault, if the bots' Python was ended or has stopped."""
        question, caller = self.question, self._caller
        if question is None or not self._waiting:
            return
        self._waiting = False
        answer = caller.gave_up(reply) if isinstance(reply, Fault) else caller.hear(reply)
        so_far, self._transcript.unfinished = self._transcript.unfinished, None
        if so_far and not answer.output:
            answer = answer._replace(output=so_far.output)
        if isinstance(bot := caller.seats[question.seat], Bot):
            match = None if self._loading else question.match
            move = move_from(answer, match) if match and question.function == "choose" else None
            told = answer._replace(trouble=move) if isinstance(move, Trouble) else answer
            self._transcript.add(bot, match, told)
        if answer.trouble or not self._loading or question.function == ONLY_LOAD:
            self._pass_on(answer)

    def _pass_on(self, answer: Answer) -> None:
        self.answered += 1
        try:
            self.question = self._interview.send(answer)
        except StopIteration:
            self.question = None
