# expect: broadcast-mutation
def run(sc):
    seen = sc.broadcast({})
    def f(l):
        seen.value[l] = 1
        return l
    return sc.textFile("s3://x").map(f).count()
