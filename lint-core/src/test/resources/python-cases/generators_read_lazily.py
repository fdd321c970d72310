# expect: clean
def f(rows):
    first = next((r for r in rows if r), None)
    for r in rows:
        yield (first, r)
def g(rows):
    good = (r for r in rows if r)
    return (r.upper() for r in good)
def run(sc): return sc.textFile("s3://x").mapPartitions(f).mapPartitions(g).collect()
