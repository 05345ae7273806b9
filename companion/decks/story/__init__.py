"""The rules of the story game. Comments name them by their ids in docs/story.md."""
