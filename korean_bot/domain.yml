version: "3.1"

intents: [greet, thanks, affirm, deny, book_table, inform, faq]
entities: [branch, day, time, guests, name]

slots:
  branch:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: branch
        intent: [book_table, inform]
  day:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: day
        intent: [book_table, inform]
  time:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: time
        intent: [book_table, inform]
  guests:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: guests
        intent: [book_table, inform]
  name:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: name
        intent: [book_table, inform]
  # The form's last question is the confirmation, so it is asked until the reply is a yes or a no.
  confirmed:
    type: bool
    mappings:
      - type: from_intent
        intent: affirm
        value: true
        conditions:
          - active_loop: booking_form
            requested_slot: confirmed
      - type: from_intent
        intent: deny
        value: false
        conditions:
          - active_loop: booking_form
            requested_slot: confirmed

forms:
  booking_form:
    required_slots: [branch, day, time, guests, name, confirmed]

# The answers for faq stand beside their questions, in data/faq.yml.
responses:
  utter_greet:
    - text: 안녕하세요, 감나무식당입니다. 예약이나 문의를 도와드릴게요.
  utter_welcome:
    - text: 감사합니다. 좋은 하루 보내세요!
  utter_help:
    - text: 예약을 원하시면 "예약할게요"라고 말씀해 주세요.
  utter_default:
    - text: 죄송해요, 잘 이해하지 못했어요.
  utter_ask_branch:
    - text: 어느 지점으로 예약할까요? 강남, 홍대, 잠실, 판교, 해운대에 지점이 있어요.
  utter_ask_day:
    - text: 어느 날 오시나요?
  utter_ask_time:
    - text: 몇 시에 오시나요?
  utter_ask_guests:
    - text: 몇 분이 오시나요?
  utter_ask_name:
    - text: 예약하시는 분 성함을 알려 주세요.
  utter_ask_confirmed:
    - text: "{name} 님, {branch} 지점, {day} {time}, {guests}. 이대로 예약할까요?"
  utter_booked:
    - text: 예약되었습니다. 곧 뵐게요!
  utter_not_booked:
    - text: 알겠습니다. 예약하지 않았어요.
