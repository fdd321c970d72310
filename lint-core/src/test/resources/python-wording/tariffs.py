rate = None
seen = []


def price(n):
    return n * rate


def note(n):
    seen.append(n)
