# Model-written: what a tool does, whatever it does it to. The verbs that tools' authors use for each action, and
# follow-ups that ask for it without naming the thing.
read:
  verbs: get read fetch retrieve show return view describe load cat detail details extract recognize recognise ocr
    inspect display
  requests: [Open it., Open that one., Open the first., Open the last one up., Read it out., Read me that.,
    Read the second., "What does it say?", "What do they say?", "What did she write?", "What's it about?",
    "What's in it?", "What's inside that one?", "What does the newest one contain?", "What are they asking for?",
    Let me see it., Let's have a look at that., Show it to me., Show me the full text., I want to see all of it.,
    Tell me more., More on the second one., Give me the details., Expand on the top one., Pull that one up.,
    Bring up the third., Go into the first result., Look inside it., Take a look at the latest., "Can I see the rest?",
    "What's the story with that one?", Print its contents., View the oldest., Drill into that.]
find:
  verbs: search find list look lookup query locate browse ls
  requests: ["Are there any others?", "Any more like that?", "What else is there?", "Where is it?", Look for it.,
    Track that down., See if there is one., Check whether we have any., "Do we have one already?", Hunt for the rest.,
    "Is there anything from her?", "Which ones are left?", Show them all., List the rest., Look her up.,
    "Have I got anything then?", "What's there now?", "Anything about that?", "Who else is there?", Dig it out.,
    "Has he sent anything?", Search for that name., "What do we have for that day?", "Where did I keep it?"]
create:
  verbs: create add new insert schedule book reserve register raise make generate record log draft compose buy start
  requests: [Book it., Book that one., Take the first slot., Go for the earlier one., I'll have the second.,
    "That one works, grab it.", Reserve it., Lock that in., Pencil it in., Set it up., Set one up for her., Add it.,
    Add them too., Add one for that., Add another., Make one for each., Create one from that., Start a new one.,
    Put that on my list., Put it in., Enter that., Log it., Note that down., Make that a new item., Turn it into one.,
    I need one for Friday as well., "There isn't one, so make it.", Sign him up., Raise one about that., File one.,
    Schedule that., Get it on the books., Remind me about it., One more for next week.]
update:
  verbs: update edit change modify patch set amend mark reschedule complete close resolve assign
  requests: [Change it., Change that to Monday., Make it four instead., Make that an hour., "No, make it later.",
    "Actually, make it high priority.", Push it back a day., Bring it forward., Move that to noon., Shift it by a week.,
    Postpone the first one., Extend it., Shorten that., Raise it to ten., Lower it a bit., Bump it up., Correct that.,
    Fix the spelling in it., That should be Tuesday., Update it to match., Edit the second., Give it a new title.,
    Mark it done., Mark that as finished., Cross it off., Check that one off., That's done now., I've finished that one.,
    That one is sorted., Close it., Reopen it., Hand it to Sam., Assign that to me., Flag it as important.,
    Set its date to the 5th., Add Jo to that one too., Give it another week.]
delete:
  verbs: delete remove cancel trash erase disable deactivate kill terminate stop reject decline archive rm drop revoke
  requests: [Delete it., Delete the rest., Remove that one., Bin it., Chuck the older one., Throw those away., Scrap it.,
    Get rid of them., Ditch the second., Drop that., Cancel it., Call that off., That's not happening now.,
    I don't need it any more., That one can go., Take it off., Clear those out., Wipe it., Kill it., End that.,
    Turn that one down., That was a mistake so undo it., Away with the copy.]
send:
  verbs: send post reply respond forward share message notify publish dispatch
  requests: [Send it., Send that to her., Send it off., Fire it off., "Fine, it can go out.", Tell him., Tell them that.,
    Let her know., Let the team know about it., Say yes to him., Answer it., Write back., Get back to them.,
    Reply that I agree., Pass that along., Forward it to Max., Share it with them., Get it over to Lee.,
    Thank her for it., Ask him about that., Announce it., Give them a heads-up.]
save:
  verbs: write save export store append
  requests: [Save it., Save that for later., Save the results., Keep a record of that in a file., Write that to disk.,
    Write those out., Store it somewhere., Export them., Dump that into a file., Append it., Tack that on the end.,
    Keep that.]
