"""# Palindromes

A palindrome reads the same in both directions, like "level" or
"noon". Write the recursive function `is_palindrome`, which returns
`True` if `word` is one, and `False` if not. The empty word counts as
a palindrome.

## Hints

1. Compare the first letter, `word[0]`, with the last, `word[-1]`. If
   they differ, you already have the answer.
2. If they are the same, it all depends on what lies between them,
   which is `word[1:-1]`. Remember to return what that call answers.
3. The word loses two letters at each call, so it ends up with one
   letter or with none. The base case must cover both.
"""

from dedale import marked

WORDS = [
    "", "a", "aa", "ab", "aba", "abb", "aab", "abba", "abca", "abab",
    "radar", "rater", "abcdba", "abccba", "abcdcba", "abcdeba",
]
CASES = [(word,) for word in WORDS]


@marked(CASES, calls="is_palindrome", alias="est_palindrome")
def is_palindrome(word):
    if len(word) <= 1:
        return True
    if word[0] != word[-1]:
        return False
    return is_palindrome(word[1:-1])


print(is_palindrome("redder"))
