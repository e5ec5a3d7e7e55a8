# Model-written: what people say aloud to an assistant, for tools that differ only in what they do to the same thing.
'cancel alarm: Remove or switch off an alarm that was set.':
  tools: ["alarm_delete: Deletes an existing wake-up alarm", "clock.disable: Turns a scheduled alarm off."]
  requests: [kill the six thirty alarm, I can sleep in tomorrow so no alarm, get rid of all my alarms, don't wake me on Saturday, switch the morning alarm off,
    I won't be needing that wake-up call, clear the alarm for the gym, deactivate my weekday alarms, scrap the one at five, take the alarm off please]
  follow_ups: [cancel that one, turn them all off, remove the earlier one]
'list alarms: Show which alarms are set.':
  tools: ["alarm_status: Reports the alarms that are active and their times", "clock.get_alarms: Returns existing alarms."]
  requests: [what alarms have I got, did I set an alarm for the morning, when are you waking me, is there an alarm on for Monday, read me my alarms,
    what time does my alarm go off, check that the seven o'clock alarm is on, how many alarms are active, remind me which alarms I set]
  follow_ups: [are there any others set, which ones are on now]
'set alarm: Create an alarm for a time of day.':
  requests: [get me up at five, I have to be awake by quarter past six, ring at noon please, new alarm for Thursday morning, make sure I'm out of bed at seven]
'play radio: Tune in to a radio station.':
  tools: ["tuner.start: Streams a live station by name or frequency"]
  requests: [put the radio on, tune to ninety eight point five, I want the classical station, find a channel with talk shows, switch to the local FM,
    play the breakfast show live, some country radio please, next station, let me listen to the world service]
'play audiobook: Start or resume an audiobook.':
  tools: ["books.listen: Plays a narrated book from where it was left"]
  requests: [carry on with my book, read me the next chapter, resume Treasure Island, start the detective novel I bought, pick up the story where I stopped,
    I'd like to hear Emma narrated, go back one chapter in the audiobook, open my audio books]
'play podcast: Play an episode of a podcast.':
  tools: ["episodes.play: Starts the newest or a chosen episode of a show"]
  requests: [play the newest episode of my history show, next podcast, resume the podcast from this morning, skip to the following episode,
    I want to hear that science podcast, put on my saved episodes, previous episode please]
'play game: Start a game with the user.':
  tools: ["games.launch: Opens a game by name"]
  requests: [let's play twenty questions, fancy a round of chess, start solitaire, I want to play something, open the racing game, quiz me for fun, deal me a hand of poker]
'tell joke: Tell a joke.':
  tools: ["humor.random: Returns something funny"]
  requests: [make me laugh, know any good puns, cheer me up with something funny, got a knock knock one, I need a dad joke, say something hilarious about dogs]
'identify song: Say what is playing now, and who it is by.':
  tools: ["player.now_playing: Gives the title, artist and album of the current track"]
  requests: [what's this song, who's singing, which album is this from, name this tune, what am I listening to, when did this track come out, who is this band]
'rate song: Like or dislike the current track, and remember the taste.':
  tools: ["player.favourite: Saves a song or a genre as a preference"]
  requests: [I love this one, thumbs up for this track, add this song to my favourites, never play this again, give it five stars, remember that I like soul, I can't stand this band]
'set playback mode: Turn shuffle or repeat on or off.':
  tools: ["player.settings: Changes how the queue is played"]
  requests: [shuffle this playlist, put this song on repeat, loop the album, play them in order, stop repeating, mix the tracks up]
'mute audio: Silence the speaker.':
  tools: ["sound.off: Mutes all output until it is turned on again"]
  requests: [be quiet, mute, hush for an hour, no sound please, stop talking, silence the speakers, go silent until I say so]
'raise volume: Make the sound louder.':
  requests: [louder, I can't hear you, crank it up, speak up please, that's too quiet, pump up the music, a bit more volume]
'lower volume: Make the sound quieter.':
  requests: [softer, that's too loud, turn it down a notch, keep your voice down, quieter please the baby is asleep, less volume, not so loud]
'dim lights: Lower the brightness of the lights.':
  requests: [it's too bright in here, dim the lounge, softer lighting please, bring the lamps down to half, less light in the bedroom, make it a little darker]
'brighten lights: Raise the brightness of the lights.':
  requests: [I can hardly see, more light please, turn the lamps up, brighter in the kitchen, lights to full, it's a bit gloomy in here]
'set light colour: Change the colour of the lights.':
  requests: [make the lamp blue, warm white in the bedroom, give me a romantic red glow, change the lighting to green, party colours please, a different shade for the hall]
'turn on device: Switch on a light, a smart plug or another device.':
  requests: [power up the fan socket, lights on, switch on the plug by the sofa, start the heater outlet, activate the porch light, enable the smart socket]
'turn off device: Switch off a light, a smart plug or another device.':
  requests: [lights out, cut the power to the iron, shut off the hall lamp, kill the plug in the garage, I'm off to bed so turn everything off, disable the socket]
'brew coffee: Have the coffee machine make a drink.':
  requests: [I could do with an espresso, get the coffee going, have a latte ready at seven, make me a strong cup, start the percolator, time for some caffeine]
'read list: Tell what is on a list, or which lists there are.':
  tools: ["lists.get: Returns the items of a named list"]
  requests: [what's on my grocery list, which lists do I have, did I put eggs on the list, read out the packing list, how many things are left to buy, open my wish list]
'add to list: Put an item on a list, or start a new list.':
  tools: ["lists.append: Adds an entry, making the list if needed"]
  requests: [put batteries on the list, we're out of rice so add it, start a list for the camping trip, new list please, include socks in my packing list, I need to buy soap note it down]
'remove from list: Take an item off a list, or delete a list.':
  tools: ["lists.remove: Deletes an entry or a whole list"]
  requests: [cross off the milk, I've bought the bread so take it off, wipe my shopping list, delete the holiday list, we don't need apples any more, drop the last item]
'post to social media: Publish a status or a complaint on a social network.':
  requests: [tweet that I've landed, update my status to on holiday, tell the airline on social media that they lost my bag, share this photo with my followers,
    post a complaint about the slow delivery, let my feed know I got the job]
'social feed: Read recent posts and notifications from social networks.':
  requests: [what's trending, did anyone like my photo, what has my sister posted lately, any new followers, catch me up on my timeline]
'get date: Tell the current date, day or time.':
  tools: ["clock.now: Returns today's date and the local time"]
  requests: [what day is it, what's the date today, have you got the time, is it the twelfth or the thirteenth, which weekday is the first of May, what month are we in]
'convert time zone: Convert a time from one zone to another.':
  requests: [what's three pm Eastern in Paris, how many hours ahead is Delhi, if it's nine here what is it in Perth, change noon GMT to Pacific, time difference between Rome and Lima]
'track food order: Check on a takeaway order, or whether a restaurant delivers.':
  requests: [where's my pizza, how long until the curry gets here, has my takeaway left yet, does the noodle bar deliver, is my lunch order ready, can I get carry-out from Luigi's]
'create contact: Save a new person in the address book.':
  requests: [save this address under Nina, add the plumber to my contacts, new email contact for my aunt, put Joe's number in my phone]
'find events: Suggest things that are going on nearby.':
  requests: [anything fun on this weekend, what's happening in town tonight, are there any fairs near me, suggest something to do on Sunday]
'transit departures: Look up train and bus times and routes.':
  requests: [when's the next train to the city, how long is the bus ride to the coast, is there a late tram tonight, what platform for the ten fifteen, train times for Friday]
