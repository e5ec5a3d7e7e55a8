# Model-written: goals that name no tool, for the general tools that reach them.
'run shell command: Execute a command in the terminal and return its output.':
  requests: [Which version of node is on this box?, Get the project building again., Is anything listening on 5432?,
    Find out why the linter is unhappy., Bump the dependencies., How many lines of Go are in here?, Set up a virtualenv.,
    See if it compiles now., Clear out the old log files., Start the dev server., What's eating the disk?, Try it and see what it prints.,
    Make the script executable., Check that the tests still pass., Bring the containers up., Tar up the output folder.,
    Work out what this repository does., The import is failing; investigate., Regenerate the lock file., Who am I logged in as?]
'edit source file: Replace a piece of text in a file with new text.':
  words: patch, fix, change, replace, refactor, implement, rename, tweak, modify, code
  requests: [Fix the off-by-one in the pager., Give the login form a remember-me box., Rename that variable to total.,
    Handle the case where the list is empty., Make the header sticky., Add logging to the upload handler., Use a dict here instead.,
    Raise the timeout to thirty seconds., Correct the typo in the README., Implement the missing sort function., Get rid of the unused import.,
    Support CSV as well as JSON., This should be async., Put a docstring on parse., Switch the port to 9000 in the config., Make the button green.]
'write file: Write content to a file, creating or overwriting it.':
  requests: [Write me a script that renames photos by date., Scaffold a small Flask app., I need a Dockerfile for this.,
    Put that in a markdown file., Add a unit test for the parser., Give the project a licence., Save your answer for me., Build a snake game.]
'read file: Return the contents of a text file at a given path.':
  requests: [Why does main.py crash on start?, Review utils.js for me., Explain how server.go handles errors., Is there a bug in calc.py?,
    Which port does config.toml use?, Does the changelog mention version 2?, Check my essay.md for mistakes.]
'execute code: Run a piece of Python and return the result.':
  requests: [What is the 200th prime?, Plot a sine wave., Simulate ten thousand coin flips., How many days have I been alive if I was born on 3 May 1990?,
    Fit a line through these points., Check whether this regex matches., Shuffle these names into four teams., Work out the checksum of this string.]
'search web: Search the internet and return the top results.':
  requests: [Who won the marathon this year?, Is the ferry strike still on?, When does the new season come out?, What are people saying about that phone?,
    How much is a parking permit in Leeds these days?, Has the bug been fixed upstream?, Who is the mayor there now?, What time does the museum close today?]
