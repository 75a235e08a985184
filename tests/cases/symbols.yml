# Symbols that carry the meaning count.
nlu:
- intent: add
  examples: |
    - 12 + 7
    - what is 40 + 2
    - 5 + 81
    - compute 9 + 33
- intent: subtract
  examples: |
    - 18 - 6
    - what is 70 - 4
    - 3 - 52
    - compute 8 - 21
- intent: multiply
  examples: |
    - 14 * 3
    - what is 60 * 5
    - 2 * 47
    - compute 6 * 11
- intent: faq/c
  examples: |
    - do you teach C
    - is there a C course
    - C lessons
- intent: faq/cpp
  examples: |
    - do you teach C++
    - is there a C++ course
    - C++ lessons
- intent: faq/csharp
  examples: |
    - do you teach C#
    - is there a C# course
    - C# lessons
responses:
  utter_faq/c:
  - text: The C class is on Mondays.
  utter_faq/cpp:
  - text: The C++ class is on Tuesdays.
  utter_faq/csharp:
  - text: The C# class is on Fridays.
expect:
- text: 300 + 20
  want: add
- text: 300 - 20
  want: subtract
- text: 300 * 20
  want: multiply
- text: what is 14 + 3
  want: add
- text: what is 12 * 7
  want: multiply
- text: do you teach C
  want: faq/c
- text: do you teach C++
  want: faq/cpp
- text: do you teach C#
  want: faq/csharp
- text: I want a C++ course
  want: faq/cpp
- text: I want a C course
  want: faq/c
- text: I want a C# course
  want: faq/csharp
