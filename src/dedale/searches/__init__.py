"""The searches, in the Python that pupils write, and the table that lists them.

The comment that ends each line names what is said when it runs, in the search's section of the
catalogue or else in `[line]`: one sentence, or for a test one if it holds and one if not. `effect`
leaves the words to what the line does. Learners see neither these comments nor the types.
"""
