//! A mean, and how far it can be trusted.

use std::fmt;

/// A mean, and half of its 95% interval by the normal approximation.
#[derive(Clone, Copy)]
pub(super) struct Estimate {
    pub mean: f64,
    pub margin: f64,
}

impl FromIterator<f64> for Estimate {
    fn from_iter<T: IntoIterator<Item = f64>>(samples: T) -> Self {
        let samples: Vec<f64> = samples.into_iter().collect();
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let variance = samples.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Self { mean, margin: 1.96 * (variance / count).sqrt() }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let digits = out.precision().unwrap_or(1);
        write!(out, "{:6.digits$} ±{:4.digits$}", self.mean, self.margin)
    }
}

#[test]
fn a_hundred_tosses_of_a_coin_give_ten_points_either_way() {
    let estimate: Estimate = (0..100).map(|toss| f64::from(toss % 2) * 100.0).collect();
    assert_eq!(estimate.to_string(), "  50.0 ± 9.8");
}
