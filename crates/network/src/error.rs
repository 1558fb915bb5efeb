/// Why some bytes are not a network that can be run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    #[error("the network is too large: the six-block and the ten-block ones can be used")]
    TooLarge,
    #[error("this is not a KataGo network: its name should end in .bin.gz")]
    Foreign,
    #[error("the network is damaged or cut short")]
    Damaged,
    #[error("the network is of KataGo's model version {0}, and only version 8 can be used")]
    Version(usize),
    #[error("the network's layer `{0}` has a shape that cannot be used")]
    Shape(String),
}
