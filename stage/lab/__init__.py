"""The lab's page: a board as any other page has, with an editor and panels around it."""
