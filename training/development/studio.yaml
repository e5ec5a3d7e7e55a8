description: 'Development cases for tuning: terse requests to the tools of a small software and media studio. Only the
  choice of tool is judged, since most requests leave arguments out. Model-written and model-labelled.'
tools: studio.json
cases:
- id: studio-001
  category: repo
  difficulty: easy
  prompt: List the open pull requests
  expect: {tool: repo.list_pull_requests}
- id: studio-002
  category: deploy
  difficulty: paraphrased
  prompt: Push the latest build live
  expect: {tool: deploy.release}
- id: studio-003
  category: tracker
  difficulty: indirect
  prompt: What's blocking the release?
  expect: {tool: tracker.search_issues}
- id: studio-004
  category: no-call
  prompt: Thanks, that's all for the release
  expect: {no_call: true}
- id: studio-005
  category: tracker
  difficulty: easy
  prompt: Create an issue for the broken signup button
  expect: {tool: tracker.create_issue}
- id: studio-006
  category: image
  difficulty: paraphrased
  prompt: Cut the sneaker out so it sits on nothing
  expect: {tool: image.remove_background}
- id: studio-007
  category: deploy
  difficulty: indirect
  prompt: Is the site down or is it just me?
  expect: {tool: deploy.service_health}
- id: studio-008
  category: no-call
  prompt: What's the difference between a merge and a rebase?
  expect: {no_call: true}
- id: studio-009
  category: deploy
  difficulty: easy
  prompt: Roll back the last release
  expect: {tool: deploy.rollback}
- id: studio-010
  category: billing
  difficulty: paraphrased
  prompt: Chase the museum about their late bill
  expect: {tool: billing.send_reminder}
- id: studio-011
  category: billing
  difficulty: indirect
  prompt: The dentist's money for the website job just landed
  expect: {tool: billing.record_payment}
- id: studio-012
  category: no-call
  prompt: Order pizza for the team
  expect: {no_call: true}
- id: studio-013
  category: image
  difficulty: easy
  prompt: Resize these product shots for the web
  expect: {tool: image.resize}
- id: studio-014
  category: crm
  difficulty: paraphrased
  prompt: Move the bakery opportunity on to negotiation
  expect: {tool: crm.update_deal}
- id: studio-015
  category: crm
  difficulty: indirect
  prompt: The cycling brand went with another agency
  expect: {tool: crm.update_deal}
- id: studio-016
  category: no-call
  prompt: Don't deploy yet, I'm still testing
  expect: {no_call: true}
- id: studio-017
  category: billing
  difficulty: easy
  prompt: Create an invoice for the logo redesign
  expect: {tool: billing.create_invoice}
- id: studio-018
  category: chat
  difficulty: paraphrased
  prompt: Ping Noor privately and ask if she has five minutes
  expect: {tool: chat.send_direct_message}
- id: studio-019
  category: chat
  difficulty: indirect
  prompt: I don't want anyone pinging me for the next two hours
  expect: {tool: chat.set_status}
- id: studio-020
  category: no-call
  prompt: Good morning!
  expect: {no_call: true}
- id: studio-021
  category: crm
  difficulty: easy
  prompt: Look up the contact for the brewery account
  expect: {tool: crm.find_contact}
- id: studio-022
  category: travel
  difficulty: paraphrased
  prompt: Call off my Madrid hotel stay
  expect: {tool: travel.cancel_booking}
- id: studio-023
  category: travel
  difficulty: indirect
  prompt: Is my plane going to leave on time?
  expect: {tool: travel.flight_status}
- id: studio-024
  category: no-call
  prompt: How do I write a good bug report?
  expect: {no_call: true}
- id: studio-025
  category: chat
  difficulty: easy
  prompt: Summarize the latest sprint retro
  expect: {tool: chat.summarize_channel}
- id: studio-026
  category: office
  difficulty: paraphrased
  prompt: Buzz the front entrance open
  expect: {tool: office.unlock_door}
- id: studio-027
  category: office
  difficulty: indirect
  prompt: It's freezing in here
  expect: {tool: office.set_temperature}
- id: studio-028
  category: no-call
  prompt: Add subtitles to the promo video
  expect: {no_call: true}
- id: studio-029
  category: travel
  difficulty: easy
  prompt: Search for flights to Lisbon
  expect: {tool: travel.search_flights}
- id: studio-030
  category: repo
  difficulty: paraphrased
  prompt: What does the caching PR actually change?
  expect: {tool: repo.get_diff}
- id: studio-031
  category: repo
  difficulty: indirect
  prompt: Is anybody's code waiting for a review?
  expect: {tool: repo.list_pull_requests}
- id: studio-032
  category: no-call
  prompt: Hold off on the invoice until I've checked the hours
  expect: {no_call: true}
- id: studio-033
  category: office
  difficulty: easy
  prompt: Dim the lights in the edit suite
  expect: {tool: office.set_lights}
- id: studio-034
  category: tracker
  difficulty: paraphrased
  prompt: Hand the slow checkout ticket over to Tomas
  expect: {tool: tracker.update_issue}
- id: studio-035
  category: image
  difficulty: indirect
  prompt: People keep reposting these photos with nothing to show they're ours
  expect: {tool: image.add_watermark}
- id: studio-036
  category: no-call
  prompt: Great, the photos look perfect now
  expect: {no_call: true}
- id: studio-037
  category: repo
  difficulty: easy
  prompt: Merge the dark mode PR
  expect: {tool: repo.merge_pull_request}
- id: studio-038
  category: deploy
  difficulty: paraphrased
  prompt: Switch on the new onboarding for a tenth of users
  expect: {tool: deploy.set_feature_flag}
- id: studio-039
  category: deploy
  difficulty: indirect
  prompt: Today's version broke checkout, we need yesterday's back
  expect: {tool: deploy.rollback}
- id: studio-040
  category: no-call
  prompt: What does net 30 mean on an invoice?
  expect: {no_call: true}
- id: studio-041
  category: tracker
  difficulty: easy
  prompt: Comment on the login bug that I can reproduce it
  expect: {tool: tracker.add_comment}
- id: studio-042
  category: image
  difficulty: paraphrased
  prompt: Dream up an illustration of a fox on a skateboard
  expect: {tool: image.generate}
- id: studio-043
  category: billing
  difficulty: indirect
  prompt: Who still owes us money?
  expect: {tool: billing.list_invoices}
- id: studio-044
  category: no-call
  prompt: Rent me a car in Lisbon
  expect: {no_call: true}
- id: studio-045
  category: deploy
  difficulty: easy
  prompt: Show the error logs for the API
  expect: {tool: deploy.get_logs}
- id: studio-046
  category: billing
  difficulty: paraphrased
  prompt: Pull up everything we've billed the university
  expect: {tool: billing.list_invoices}
- id: studio-047
  category: crm
  difficulty: indirect
  prompt: How do I reach the marketing lead at the aquarium?
  expect: {tool: crm.find_contact}
- id: studio-048
  category: no-call
  prompt: I might need a hotel later, but don't book anything for now
  expect: {no_call: true}
- id: studio-049
  category: image
  difficulty: easy
  prompt: Watermark the preview images
  expect: {tool: image.add_watermark}
- id: studio-050
  category: crm
  difficulty: paraphrased
  prompt: Jot down that I phoned the gallery and they want a demo
  expect: {tool: crm.log_activity}
- id: studio-051
  category: chat
  difficulty: indirect
  prompt: I was off all week, what did I miss in general?
  expect: {tool: chat.summarize_channel}
- id: studio-052
  category: no-call
  prompt: Hey, how's it going?
  expect: {no_call: true}
- id: studio-053
  category: billing
  difficulty: easy
  prompt: Log my taxi ride as an expense
  expect: {tool: billing.log_expense}
- id: studio-054
  category: chat
  difficulty: paraphrased
  prompt: Dig up the message where Ines shared the font link
  expect: {tool: chat.search_messages}
- id: studio-055
  category: travel
  difficulty: indirect
  prompt: I've got nowhere to sleep in Oslo on Thursday
  expect: {tool: travel.book_hotel}
- id: studio-056
  category: no-call
  prompt: Why do PNG files tend to be larger than JPEGs?
  expect: {no_call: true}
- id: studio-057
  category: crm
  difficulty: easy
  prompt: Show the deals in our pipeline
  expect: {tool: crm.list_deals}
- id: studio-058
  category: travel
  difficulty: paraphrased
  prompt: Run me through the arrangements for my Tokyo trip
  expect: {tool: travel.get_itinerary}
- id: studio-059
  category: office
  difficulty: indirect
  prompt: Is anyone in the recording booth right now?
  expect: {tool: office.read_sensors}
- id: studio-060
  category: no-call
  prompt: Play some jazz on the office speakers
  expect: {no_call: true}
- id: studio-061
  category: chat
  difficulty: easy
  prompt: Post in the design channel that the mockups are ready
  expect: {tool: chat.post_message}
- id: studio-062
  category: office
  difficulty: paraphrased
  prompt: Crank up the heating a couple of degrees
  expect: {tool: office.set_temperature}
- id: studio-063
  category: repo
  difficulty: indirect
  prompt: Are we still calling the old geocoding API anywhere?
  expect: {tool: repo.search_code}
- id: studio-064
  category: no-call
  prompt: Never mind the message, I'll tell her in person
  expect: {no_call: true}
- id: studio-065
  category: travel
  difficulty: easy
  prompt: Book a hotel in Berlin for the conference
  expect: {tool: travel.book_hotel}
- id: studio-066
  category: repo
  difficulty: paraphrased
  prompt: Who last touched this line in the payment module?
  expect: {tool: repo.blame}
- id: studio-067
  category: tracker
  difficulty: indirect
  prompt: Just found that export crashes on empty projects, and nobody has reported it
  expect: {tool: tracker.create_issue}
- id: studio-068
  category: no-call
  prompt: Cheers, see you tomorrow
  expect: {no_call: true}
- id: studio-069
  category: office
  difficulty: easy
  prompt: Reserve a meeting room for this afternoon
  expect: {tool: office.book_room}
- id: studio-070
  category: tracker
  difficulty: paraphrased
  prompt: How many points did we get through last iteration?
  expect: {tool: tracker.sprint_report}
- id: studio-071
  category: image
  difficulty: indirect
  prompt: There's a stranger at the left edge of the team photo, lose that strip
  expect: {tool: image.crop}
- id: studio-072
  category: no-call
  prompt: Any tips for beating jet lag?
  expect: {no_call: true}
- id: studio-073
  category: repo
  difficulty: easy
  prompt: Search the code for the retry logic
  expect: {tool: repo.search_code}
- id: studio-074
  category: crm
  difficulty: paraphrased
  prompt: Put Dana from the film festival in our client address book
  expect: {tool: crm.create_contact}
- id: studio-075
  category: billing
  difficulty: indirect
  prompt: I paid 40 euros for props out of my own pocket
  expect: {tool: billing.log_expense}
- id: studio-076
  category: no-call
  prompt: Renew our domain name
  expect: {no_call: true}
- id: studio-077
  category: image
  difficulty: easy
  prompt: Crop the banner to 16:9
  expect: {tool: image.crop}
- id: studio-078
  category: tracker
  difficulty: paraphrased
  prompt: Which tickets have my name on them?
  expect: {tool: tracker.search_issues}
- id: studio-079
  category: office
  difficulty: indirect
  prompt: Six of us need somewhere to talk at three
  expect: {tool: office.book_room}
- id: studio-080
  category: no-call
  prompt: What is the capital of Portugal?
  expect: {no_call: true}
