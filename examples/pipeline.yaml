# Your own steps in place of a planner's: eight calls, with a loop that ends on a result.
# It is written for the case tasks-dev-museum-label. See docs/strategies.md.
format: 1
plan:
  steps:
    - id: label
      do: Recognize the text in the photo that the goal names.
    - for_each: [concise, plain, friendly]
      as: style
      until: measured.score > 85
      steps:
        - id: version
          do: Reword the label in the {{ style }} style.
          tool: document.rewrite_text
          args: {text: "{{ label }}"}
          uses: []
        - id: measured
          do: Score how easy the new wording is to read.
          tool: document.score_text
          args: {text: "{{ version.text }}"}
          uses: []
    - do: Make the PDF that the goal names.
      tool: document.create_pdf
      args: {content: "{{ version.text }}"}
      uses: []
  answer:
    scores: "{{ all.measured.score }}"
ground:
constrain:
