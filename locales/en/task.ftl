### The sentence that sets an exercise's task.
