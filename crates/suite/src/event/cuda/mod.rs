mod interprocess;
mod lifetime;
mod state;
mod stream_waits;
mod timing;

const RECORD: &str = "Driver API, Event Management: cuEventRecord";
