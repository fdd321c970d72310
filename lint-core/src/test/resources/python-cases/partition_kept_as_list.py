# expect: clean
def f(rows):
    rows = list(rows)
    if len(rows) == 0: return
    header = next(iter(rows))
    for r in rows:
        yield r
def g(it):
    next(it, None)
    return (x for x in it)
def run(sc): return sc.textFile("s3://x").mapPartitions(f).mapPartitions(g).collect()
