name: The Bloodwave's Recruiter
summary: A notorious torturer, and the person to see about a berth.
description: >-
  Anyone who wants to sail on the [[crews/bloodwave]] has an interview to get through first, and the
  interviewer is notorious as a torturer. What gets a candidate chosen, nobody knows.
role: Recruiter
crew: bloodwave
rumors:
  - The torturer who recruits for the Bloodwave is an outlawed inquisitor, wanted for treason.
not_given:
  - The recruiter's name.
tags: [Demonsea]
source: unidentified-blog
