def (followed, turnedOff) = new File(basedir, 'build.log').text.split('Scanning for projects').drop(2)

assert followed.contains('Job.java:[8,33] ') && !followed.contains('Job.java:[12,')
assert followed.contains('[external-effect-in-transformation]')
assert followed.contains('Orders.java:10 in common-1.jar')

assert turnedOff.contains('0 errors, 0 warnings')
