# expect: iterator-consumed-twice
def f(rows):
    if len(list(rows)) == 0: return
    for r in rows:
        yield r
def run(sc): return sc.textFile("s3://x").mapPartitions(f).collect()
