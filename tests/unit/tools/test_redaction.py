import random
import re

import phonenumbers
import pytest
from stdnum import iban, luhn

from rasa_starspace.tools.redaction import Redactor

FRAMES = ["call me on {} please", "{}", "제 번호는{}입니다", "order 48213 ({}), thanks", "tel:{}."]


def shape(text):
    return re.sub(r"\d", "0", text)


def assert_replaced(detail, frame):
    redact, text = Redactor(), frame.format(detail)
    redacted = redact(text)
    assert shape(redacted) == shape(text) and redact.summary()
    digits = re.sub(r"\D", "", detail)
    assert digits[-5:] not in re.sub(r"\D", "", redacted)
    again = Redactor()
    assert again(redacted) == redacted and not again.summary()
    return redact.summary()[0]


def test_every_countrys_phone_numbers_are_replaced_however_they_are_written():
    rng = random.Random(0)
    for region in sorted(phonenumbers.SUPPORTED_REGIONS):
        for kind in (phonenumbers.PhoneNumberType.FIXED_LINE, phonenumbers.PhoneNumberType.MOBILE):
            number = phonenumbers.example_number_for_type(region, kind)
            if number and len(str(number.national_number)) >= 7:
                ways = [phonenumbers.format_number(number, form) for form in range(3)]
                for written in [*ways, ways[1].replace("+", "00"), re.sub(r"\D", "", ways[2])]:
                    assert_replaced(written, rng.choice(FRAMES))


def test_cards_and_ibans_are_replaced_with_a_slip_in_them_too():
    rng = random.Random(0)
    for _ in range(200):
        digits = "".join(rng.choices("0123456789", k=18))
        card = digits[:15] + luhn.calc_check_digit(digits[:15])
        account = f"DE{iban.calc_check_digits(f'DE00{digits}')}{digits}"
        for right, kind in [(card, "card numbers: 1"), (account, "IBANs: 1")]:
            gap = rng.choice(["", " ", "-"])
            written = gap.join(re.findall(".{1,4}", right))
            assert kind in assert_replaced(written, rng.choice(FRAMES[:3]))
            assert_replaced(written[:-1], rng.choice(FRAMES))


@pytest.mark.parametrize(
    ("text", "redacted"),
    [
        ("mail 'jane.o'neil+x@mail.example.co.uk'.", "mail '{}'."),
        ("메일은jane@example.com으로 주세요", "메일은{}으로 주세요"),
        ("пишите на иван@почта.рф", "пишите на {}"),
        ("it is jane @ example.com, or jane@example", "it is {}, or {}"),
        ("jane(at)example.de", "{}"),
        ("jane\uff20exam\u200bple.com", "{}"),
    ],
)
def test_addresses_are_replaced_and_the_words_around_them_stay(text, redacted):
    found = Redactor()(text)
    assert re.fullmatch(re.escape(redacted).replace(r"\{\}", r"\S+ ?(@|\(at\)) ?\S+"), found)
    assert not re.search("jane|neil|example|иван|почта", found) and Redactor()(found) == found


@pytest.mark.parametrize(
    "detail", ["4539, 1488, 0343, 6467", "4539 / 1488 / 0343 / 6467", "040/12/34/56", "612 340 000"]
)
def test_any_separator_will_do(detail):
    assert_replaced(detail, FRAMES[0])


def test_made_up_details_tell_nothing_and_make_no_two_messages_alike():
    one, other = "ann@abc.de, 07700 900123", "bob@xyz.de, 07911 123456"
    assert Redactor()(f"invoice to {one}") == Redactor()(f"invoice to {other}")
    assert {*Redactor()(f"invoice to {one}").split()} & {
        *Redactor()(f"trailer to {one}").split()
    } == {"to"}


@pytest.mark.parametrize(
    "text",
    [
        "order 48213 of 12.03.2026,  due 2026-12-31 10:30",
        "is it £1,299.00 or 1,250,000원? send 1500000원",
        "12.03.2026-14.03.2026, 10.30-12.30, in 2025/2026",
        "meet me@5, flight LH404 on 3/4/2027",
    ],
)
def test_dates_prices_and_short_numbers_stay(text):
    assert Redactor()(text) == text
