"""Carries one interview's questions to the bots, one call at a time."""

from app.bots.asking import Answer, Bot, Fault, Interview, Question, Trouble, move_from
from app.bots.caller import Call, Caller
from app.lab.transcript import Transcript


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

    def hear(self, reply: str | Fault) -> None:
        """A fault, if the bots' Python was ended or has stopped."""
        question, caller = self.question, self._caller
        if question is None or not self._waiting:
            return
        self._waiting = False
        answer = caller.gave_up(reply) if isinstance(reply, Fault) else caller.hear(reply)
        if isinstance(bot := caller.seats[question.seat], Bot):
            match = None if self._loading else question.match
            move = move_from(answer, match) if match and question.function == "choose" else None
            told = answer._replace(trouble=move) if isinstance(move, Trouble) else answer
            self._transcript.add(bot, match, told)
        if answer.trouble or not self._loading:
            self._pass_on(answer)

    def _pass_on(self, answer: Answer) -> None:
        self.answered += 1
        try:
            self.question = self._interview.send(answer)
        except StopIteration:
            self.question = None
