name: Knocker Mood
summary: Whether the tapping in the wall is a warning or a death sentence.
description: Roll afresh each time the party meets [[monsters/knocker|knockers]].
roll: d%
rows:
  01-50: Helpful. The knockers tap out a warning of one trap, chosen at random.
  51-00: Malicious. The knockers [[rules/tunnel-collapse|bring the tunnel down]].
rulings:
  - about: rows
    text: >-
      The source gives even odds without saying which half is which. We make 01-50 helpful and 51-00
      malicious.
source: monsters-and-manuals
