//! A small static server for the built site.

use std::{
    collections::HashMap,
    fs,
    net::{Ipv4Addr, TcpListener},
    path::Path,
};

use anyhow::{Context, Result, anyhow};
use tiny_http::{Header, Response, Server};

use crate::bundle;

/// Serves `site` until interrupted. It is read once, so no request can name any other file.
pub(crate) fn serve(site: &Path, port: u16, lan: bool) -> Result<()> {
    let mut files = HashMap::new();
    for file in bundle::files(site)? {
        files.insert(format!("/{file}"), fs::read(site.join(file))?);
    }
    let host = if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let listener = TcpListener::bind((host, port))
        .with_context(|| format!("cannot use port {port}; choose another with --port"))?;
    let port = listener.local_addr()?.port();
    let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;

    println!("The bakery is open at http://127.0.0.1:{port}/");
    if lan {
        let addresses = if_addrs::get_if_addrs()?.into_iter().map(|interface| interface.ip());
        for address in addresses.filter(|address| address.is_ipv4() && !address.is_loopback()) {
            println!("On a phone on the same network: http://{address}:{port}/");
        }
    }
    println!("Press Ctrl+C to close it.");

    for request in server.incoming_requests() {
        let path = match request.url().split('?').next() {
            Some("/") | None => "/index.html",
            Some(path) => path,
        };
        let response = match files.get(path) {
            Some(body) => Response::from_data(body.as_slice()).with_header(content_type(path)),
            None => Response::from_data("Not found").with_status_code(404),
        };
        // A visitor who has left is no reason to stop.
        let _ = request.respond(response);
    }
    Ok(())
}

fn content_type(path: &str) -> Header {
    let kind = mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream");
    Header::from_bytes("Content-Type", kind).expect("an ASCII header")
}
