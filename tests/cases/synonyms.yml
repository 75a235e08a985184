# A synonym leads where the word that it stands for does.
nlu:
- intent: ask_invoice
  examples: |
    - where is my [invoice](doc)
    - send me the [invoice](doc)
    - I need my [invoice](doc)
    - can I download the [invoice](doc)
    - [invoice](doc) please
- intent: ask_parcel
  examples: |
    - where is my [parcel](item)
    - has the [parcel](item) left yet
    - I need my [parcel](item)
    - track the [parcel](item)
    - [parcel](item) status
- intent: ask_voucher
  examples: |
    - where is my [voucher](perk)
    - send me a [voucher](perk)
    - can I get a [voucher](perk)
    - my [voucher](perk) does not work
    - [voucher](perk) please
- intent: greet
  examples: |
    - hi
    - hello
    - good morning
    - hey there
- synonym: invoice
  examples: |
    - bill
    - receipt
- synonym: parcel
  examples: |
    - shipment
    - box
- synonym: voucher
  examples: |
    - coupon
    - promo code
expect:
- text: where is my bill
  want: ask_invoice
- text: send me the receipt
  want: ask_invoice
- text: I need my receipt
  want: ask_invoice
- text: where is my shipment
  want: ask_parcel
- text: track the box
  want: ask_parcel
- text: where is my coupon
  want: ask_voucher
- text: I need my promo code
  want: ask_voucher
- text: coupon please
  want: ask_voucher
