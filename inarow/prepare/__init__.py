"""The steps of a build that need Node. A wheel carries their results, so its user needs none."""
