# A language without a file of its own gets this one, if the bot lists its negations.
cues:
  not: <negations>

frames:
  any: |
    <not> {refused}
    {refused} <not>
    {given}, <not> {refused}
    <not> {refused}, {given}
    {refused} <not>, {given}
