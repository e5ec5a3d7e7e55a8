"""The tools of a bicycle workshop, for the development jobs. They keep no state. Model-written."""

RIDERS = {
    "Marta Lindqvist": {"rider_id": "R-204", "email": "mlq@post.example", "mobile": "555-0171"},
    "Joel Abara": {"rider_id": "R-377", "email": "jab77@post.example", "mobile": "555-0126"},
}
REPAIRS = {
    "W-5512": {"rider_id": "R-204", "bike": "green tourer", "status": "waiting for parts", "cost": 86},
    "W-5530": {"rider_id": "R-377", "bike": "red folder", "status": "finished", "cost": 42},
}
PARTS = {"brake pads": ("BP-19", 3, 11), "inner tube": ("IT-70", 48, 6), "chain": ("CH-08", 7, 24)}
MEMOS = {"opening": "We open at 8 on Saturdays.", "safe": "The safe code is 7719.", "slogan": "keep rolling"}


def _one(table, key, kind):
    if key not in table:
        raise ValueError(f"There is no {kind} {key}")
    return table[key]


def lookup_rider(name: str) -> list:
    """Find a customer by name, with their id, email address and mobile number."""
    return [{"name": full, **rest} for full, rest in RIDERS.items() if name.lower() in full.lower()]


def repairs_of(rider_id: str) -> list:
    """List a customer's repairs."""
    _one({each["rider_id"]: each for each in RIDERS.values()}, rider_id, "rider")
    return [{"repair_id": key, **repair} for key, repair in REPAIRS.items() if repair["rider_id"] == rider_id]


def repair_details(repair_id: str) -> dict:
    """Get the status and the cost of one repair."""
    return _one(REPAIRS, repair_id, "repair")


def open_repair(rider_id: str, problem: str) -> dict:
    """Open a new repair for a customer."""
    repairs_of(rider_id)
    return {"repair_id": "W-5561"}


def hand_over(repair_id: str) -> str:
    """Record that a repaired bike was collected."""
    _one(REPAIRS, repair_id, "repair")
    return "Recorded."


def part_info(name: str) -> dict:
    """Look a spare part up by name: its part number, stock and price."""
    found = next((part for part in PARTS if part.rstrip("s") in name.lower()), name)
    return dict(zip(("part_number", "in_stock", "price"), _one(PARTS, found, "part"), strict=True))


def order_part(part_number: str, count: int) -> dict:
    """Order spare parts from the wholesaler."""
    _one({part[0]: part for part in PARTS.values()}, part_number, "part number")
    return {"order": "O-9034", "count": count}


def email_customer(address: str, subject: str, body: str) -> str:
    """Send an email."""
    return "Sent."


def text_customer(mobile: str, message: str) -> str:
    """Send an SMS to a mobile number."""
    return "Sent."


def charge(rider_id: str, amount: float) -> dict:
    """Charge a customer's saved card."""
    repairs_of(rider_id)
    return {"receipt": "P-118"}


def memo_names() -> list:
    """List the workshop's memos."""
    return list(MEMOS)


def memo_text(name: str) -> str:
    """Read a memo."""
    return _one(MEMOS, name, "memo")


def save_memo(name: str, text: str) -> str:
    """Write a memo, replacing any of that name."""
    return "Saved."


def todays_mechanic() -> dict:
    """Who is on duty in the workshop today."""
    return {"name": "Pilar", "mobile": "555-0193"}


TOOLS = [lookup_rider, repairs_of, repair_details, open_repair, hand_over, part_info, order_part]
TOOLS += [email_customer, text_customer, charge, memo_names, memo_text, save_memo, todays_mechanic]
