def (first, recorded, fresh, repeated, milder, fixed) = new File(basedir, 'build.log').text.split('Scanning for projects').drop(1)

assert first =~ /\[WARNING] .*Job.java:\[9,24] / && !first.contains('replaying')
assert first.count('[captured-receiver]') == 1

assert recorded.contains('replaying the last analysis')
assert recorded.contains('Recorded 1 finding in ' + new File(basedir, 'spark-lint-baseline.json'))
assert recorded.contains('0 warnings, 0 notes. 1 in the baseline.')

assert fresh.contains('Helper.java:[9,24] ') && !fresh.contains('Job.java:[')
assert new File(basedir, 'target/spark-lint/spark-lint.html').text.contains('Helper.java:9:24')

def findings = { log -> log.substring(log.indexOf('Helper.java:['), log.indexOf('in the baseline')) }
assert repeated.contains('replaying') && repeated.contains('found 1 violation') && findings(repeated) == findings(fresh)
assert milder.contains('BUILD SUCCESS') && findings(milder) == findings(fresh)

assert fixed.contains('Fixed 1 finding.')
assert new File(basedir, 'src/main/java/shop/Job.java').text.contains('this.offset;')
assert new File(basedir, 'target/spark-lint/request.json').text.contains('spark-core')
