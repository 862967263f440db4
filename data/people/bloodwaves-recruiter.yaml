name: The Bloodwave's Recruiter
summary: A notorious torturer, and the person to see about a berth.
description: >-
  The [[crews/bloodwave]] leaves its hiring to someone who is notorious as a torturer. You may want
  to think about that before you ask for an interview.
role: Recruiter
crew: bloodwave
rumors:
  - The torturer who recruits for the Bloodwave is an outlawed inquisitor, wanted for treason.
not_given:
  - The recruiter's name.
tags: [Demonsea]
source: unidentified-blog
