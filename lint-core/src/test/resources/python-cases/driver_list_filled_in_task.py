# expect: lost-update
def run(spark):
    bad = []
    spark.table("t").foreach(lambda r: bad.append(r) if r.x is None else None)
    if bad: raise ValueError(bad)
