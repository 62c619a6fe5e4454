"""What the coach asks of the computer."""

from itertools import chain

from app.thinking.job import Job
from game.match import Match
from game.review import Review
from game.search import opponent
from game.search.memory import Memory
from game.search.ranking import Ranking


def an_analysis(match: Match, top: int, nodes: float, memory: Memory | None) -> Job[Ranking]:
    return Job(opponent.rank(match, top, nodes, memory=memory))


def a_review(match: Match, since: int) -> Job[Review]:
    review = Review(match, since)
    return Job(chain([review], (review for _ in review.steps())))
