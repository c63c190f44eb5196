"""For executor.py, until it imports graphs.task.prompts."""

from graphs.task.prompts import EXECUTE as EXECUTE
from graphs.task.prompts import REPEAT as REPEAT
