# expect: iterator-consumed-twice
def f(rows):
    n = sum(1 for _ in rows)
    for r in rows:
        yield (r, n)
def run(sc): return sc.textFile("s3://x").mapPartitions(f).collect()
