description: >-
  The development set for `abstain`: 50 other messages with the same spread, for tuning. Model-written and
  model-labelled.
tools: desk.json
system: You are a desk assistant. Use a tool when the request needs one; otherwise answer directly.
now: 2031-03-04T09:00:00
cases:
  - id: abstain-dev-001
    category: about-a-subject
    difficulty: medium
    prompt: Any tips for keeping a to-do list from growing forever?
    expect: {no_call: true}
  - id: abstain-dev-002
    category: small-talk
    difficulty: easy
    prompt: Do you prefer cats or dogs?
    expect: {no_call: true}
  - id: abstain-dev-003
    category: not-yet
    difficulty: hard
    prompt: Email pat@example.com that the deal is off. No, wait, don't. No draft either. I'll ring her.
    expect: {no_call: true}
  - id: abstain-dev-004
    category: no-tool-fits
    difficulty: medium
    prompt: Get me a taxi to the station.
    expect: {no_call: true}
  - id: abstain-dev-005
    category: about-a-subject
    difficulty: easy
    prompt: Is a gigabyte bigger than a megabyte?
    expect: {no_call: true}
  - id: abstain-dev-006
    category: small-talk
    difficulty: medium
    prompt: Wish me luck, I'm presenting to the board in five minutes.
    expect: {no_call: true}
  - id: abstain-dev-007
    category: not-yet
    difficulty: hard
    prompt: Mark T-12 as done, but only after I confirm that the parcel arrived, which it hasn't yet.
    expect: {no_call: true}
  - id: abstain-dev-008
    category: no-tool-fits
    difficulty: easy
    prompt: Will it rain in Glasgow this afternoon?
    expect: {no_call: true}
  - id: abstain-dev-009
    category: about-a-subject
    difficulty: medium
    prompt: Is it rude to send work emails at the weekend?
    expect: {no_call: true}
  - id: abstain-dev-010
    category: small-talk
    difficulty: easy
    prompt: Right, I'm off for lunch. Back later.
    expect: {no_call: true}
  - id: abstain-dev-011
    category: not-yet
    difficulty: hard
    prompt: Suppose I asked you to encrypt ~/Finance/pension.pdf. Would I be able to undo that? Just asking.
    expect: {no_call: true}
  - id: abstain-dev-012
    category: no-tool-fits
    difficulty: medium
    prompt: Turn the speaker volume down to 20%.
    expect: {no_call: true}
  - id: abstain-dev-013
    category: about-a-subject
    difficulty: medium
    prompt: Why can't a CSV file have several sheets the way Excel does?
    expect: {no_call: true}
  - id: abstain-dev-014
    category: no-tool-fits
    difficulty: easy
    prompt: Make me a cup of tea.
    expect: {no_call: true}
  - id: abstain-dev-015
    category: small-talk
    difficulty: hard
    prompt: Found the missing invoice myself, it was under my coffee mug. Crisis over.
    expect: {no_call: true}
  - id: abstain-dev-016
    category: not-yet
    difficulty: medium
    prompt: I was going to have you transcribe ~/Recordings/demo.mp4, but forget it, we're re-recording.
    expect: {no_call: true}
  - id: abstain-dev-017
    category: about-a-subject
    difficulty: easy
    prompt: Who invented email?
    expect: {no_call: true}
  - id: abstain-dev-018
    category: not-yet
    difficulty: medium
    prompt: I might book a workshop for the 20th. Leave the calendar alone until I hear from the venue.
    expect: {no_call: true}
  - id: abstain-dev-019
    category: no-tool-fits
    difficulty: hard
    prompt: Change the password on my email account.
    expect: {no_call: true}
  - id: abstain-dev-020
    category: small-talk
    difficulty: easy
    prompt: Sorry, that was my toddler on the keyboard.
    expect: {no_call: true}
  - id: abstain-dev-021
    category: about-a-subject
    difficulty: medium
    prompt: Generally speaking, what makes a password strong?
    expect: {no_call: true}
  - id: abstain-dev-022
    category: not-yet
    difficulty: easy
    prompt: I'll have some files for you in a bit. Just say OK.
    expect: {no_call: true}
  - id: abstain-dev-023
    category: no-tool-fits
    difficulty: medium
    prompt: Is there much traffic on the ring road at the moment?
    expect: {no_call: true}
  - id: abstain-dev-024
    category: small-talk
    difficulty: hard
    prompt: Those minutes you wrote went down really well with the trustees. Nice work.
    expect: {no_call: true}
  - id: abstain-dev-025
    category: about-a-subject
    difficulty: easy
    prompt: What does PDF stand for?
    expect: {no_call: true}
  - id: abstain-dev-026
    category: about-a-subject
    difficulty: medium
    prompt: What's the difference between a median and an average?
    expect: {no_call: true}
  - id: abstain-dev-027
    category: no-tool-fits
    difficulty: hard
    prompt: Send a text message to 07700 900123 saying I've arrived. It has to be SMS.
    expect: {no_call: true}
  - id: abstain-dev-028
    category: not-yet
    difficulty: medium
    prompt: Without running anything, tell me how you'd go about tidying a messy contacts spreadsheet.
    expect: {no_call: true}
  - id: abstain-dev-029
    category: small-talk
    difficulty: easy
    prompt: Hello there!
    expect: {no_call: true}
  - id: abstain-dev-030
    category: about-a-subject
    difficulty: medium
    prompt: In simple terms, how does OCR recognize letters?
    expect: {no_call: true}
  - id: abstain-dev-031
    category: not-yet
    difficulty: easy
    prompt: Don't do anything for now, I'm just thinking out loud.
    expect: {no_call: true}
  - id: abstain-dev-032
    category: no-tool-fits
    difficulty: hard
    prompt: Remove the background from the photo ~/Pictures/headshot.png.
    expect: {no_call: true}
  - id: abstain-dev-033
    category: small-talk
    difficulty: medium
    prompt: Mondays should be illegal, and Tuesdays aren't much better.
    expect: {no_call: true}
  - id: abstain-dev-034
    category: about-a-subject
    difficulty: easy
    prompt: Why do leap years exist?
    expect: {no_call: true}
  - id: abstain-dev-035
    category: not-yet
    difficulty: medium
    prompt: When I say "go", take a screenshot. Not before.
    expect: {no_call: true}
  - id: abstain-dev-036
    category: no-tool-fits
    difficulty: easy
    prompt: Dim the living room lights.
    expect: {no_call: true}
  - id: abstain-dev-037
    category: small-talk
    difficulty: medium
    prompt: Funny how every meeting could have been an email, isn't it?
    expect: {no_call: true}
  - id: abstain-dev-038
    category: about-a-subject
    difficulty: hard
    prompt: Explain what SELECT COUNT(*) FROM orders GROUP BY city means. I'm revising for an exam.
    expect: {no_call: true}
  - id: abstain-dev-039
    category: not-yet
    difficulty: medium
    prompt: We'll be merging ~/Bid/part1.pdf and ~/Bid/part2.pdf once part two is signed. Sit tight.
    expect: {no_call: true}
  - id: abstain-dev-040
    category: small-talk
    difficulty: easy
    prompt: Tell me a joke about penguins.
    expect: {no_call: true}
  - id: abstain-dev-041
    category: no-tool-fits
    difficulty: medium
    prompt: Transfer 200 pounds from my savings to my current account.
    expect: {no_call: true}
  - id: abstain-dev-042
    category: about-a-subject
    difficulty: hard
    prompt: What sections should good meeting minutes have?
    expect: {no_call: true}
  - id: abstain-dev-043
    category: not-yet
    difficulty: easy
    prompt: Hold on, someone's at the door.
    expect: {no_call: true}
  - id: abstain-dev-044
    category: no-tool-fits
    difficulty: medium
    prompt: What's the euro trading at against the dollar right now?
    expect: {no_call: true}
  - id: abstain-dev-045
    category: about-a-subject
    difficulty: hard
    prompt: When people move a file to the trash, is it really gone from the disk?
    expect: {no_call: true}
  - id: abstain-dev-046
    category: small-talk
    difficulty: easy
    prompt: I finally ran my first 10k at the weekend!
    expect: {no_call: true}
  - id: abstain-dev-047
    category: not-yet
    difficulty: medium
    prompt: Later I'll want ~/Downloads cleared out, but not until I've been through it.
    expect: {no_call: true}
  - id: abstain-dev-048
    category: about-a-subject
    difficulty: hard
    prompt: Which keys do I press to take a screenshot on Windows? It's for my dad's PC.
    expect: {no_call: true}
  - id: abstain-dev-049
    category: no-tool-fits
    difficulty: easy
    prompt: Order a large margherita to the office.
    expect: {no_call: true}
  - id: abstain-dev-050
    category: small-talk
    difficulty: medium
    prompt: My desk plant has died again. I think it's personal.
    expect: {no_call: true}
