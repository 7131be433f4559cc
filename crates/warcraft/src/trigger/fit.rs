use scene::Time;

/// No move spans more samples than this, which bounds the work.
const LONGEST_RUN: usize = 2000;

/// The indices of the samples between which even moves pass near enough to all the others, rising. `miss` is given a
/// move's ends, a share of its time and the sample there, and answers over 1 if that is too far off.
pub fn corners<T>(samples: &[(Time, T)], miss: impl Fn([&T; 2], f32, &T) -> f32) -> Vec<usize> {
    let Some(last) = samples.len().checked_sub(1) else { return Vec::new() };
    let (mut kept, mut goals) = (vec![0], vec![last]);
    let mut from = 0;
    while let Some(&to) = goals.last().filter(|&&to| to > from) {
        if to - from > LONGEST_RUN {
            goals.push(from + LONGEST_RUN);
            continue;
        }
        let ((start, first), (end, second)) = (&samples[from], &samples[to]);
        let share = |time: Time| (time - *start).div_duration_f32(*end - *start);
        let misses =
            (from + 1..to).map(|it| (it, miss([first, second], share(samples[it].0), &samples[it].1)));
        match misses.filter(|&(_, miss)| miss > 1.0).max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((worst, _)) => goals.push(worst),
            None => {
                kept.push(to);
                goals.pop();
                from = to;
            }
        }
    }
    kept
}
