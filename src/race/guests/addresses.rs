//! Where guests can reach this machine: its network addresses, or the public address of a proxy in front of it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use axum::http::Uri;

/// Parts of the names of adapters that lead to virtual machines, containers or VPNs, and not to the room.
const VIRTUAL: &[&str] = &[
    "docker",
    "br-",
    "virbr",
    "vethernet",
    "vbox",
    "virtual",
    "vmnet",
    "vmware",
    "wsl",
    "tun",
    "tap",
    "wg",
    "tailscale",
    "zerotier",
    "vpn",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub ip: Ipv4Addr,
    /// What the system calls its adapter, such as "Wi-Fi".
    pub adapter: String,
}

impl Address {
    pub fn loopback() -> Self {
        Self { ip: Ipv4Addr::LOCALHOST, adapter: "this computer only".to_owned() }
    }

    /// A key that sorts the likeliest first.
    fn doubts(&self) -> [bool; 5] {
        let adapter = self.adapter.to_lowercase();
        [
            self.ip.is_loopback(),
            self.ip.is_link_local(),
            VIRTUAL.iter().any(|part| adapter.contains(part)),
            !self.ip.is_private(),
            // In a real network, this is the router's.
            self.ip.octets()[3] == 1,
        ]
    }
}

/// The likeliest first, and never none. They are IPv4, since nobody can type the other kind.
pub fn of_this_machine() -> Vec<Address> {
    let mut addresses = vec![Address::loopback()];
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if let IpAddr::V4(ip) = interface.ip()
            && !ip.is_loopback()
            && interface.is_oper_up()
        {
            addresses.push(Address { ip, adapter: interface.name });
        }
    }
    addresses.sort_by_key(Address::doubts);
    addresses
}

/// How a link to a server that listens there begins.
pub(super) fn base_url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(of_this_machine()[0].ip.into());
    }
    format!("http://{address}")
}

/// Such as `https://example.org/race`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    /// The scheme, host and port, as a browser spells them.
    pub(super) origin: String,
    /// Empty, or with a slash before and none after.
    pub(super) path: String,
}

#[derive(Debug, thiserror::Error)]
#[error("give an address such as https://example.org or https://example.org/race")]
pub struct NotAUrl;

impl FromStr for PublicUrl {
    type Err = NotAUrl;

    fn from_str(text: &str) -> Result<Self, NotAUrl> {
        let url: Uri = text.trim().parse().map_err(|_| NotAUrl)?;
        let (scheme, usual_port) = match url.scheme_str() {
            Some("http") => ("http", 80),
            Some("https") => ("https", 443),
            _ => return Err(NotAUrl),
        };
        // The path goes into the cookie, where a semicolon would end it.
        if url.query().is_some() || url.path().contains(';') {
            return Err(NotAUrl);
        }
        let host = url.host().ok_or(NotAUrl)?;
        let port = url.port_u16().filter(|&port| port != usual_port).map(|port| format!(":{port}")).unwrap_or_default();
        let origin = format!("{scheme}://{}{port}", host.to_ascii_lowercase());
        Ok(Self { origin, path: url.path().trim_end_matches('/').to_owned() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rooms_own_network_comes_first() {
        let in_order = [
            ("192.168.1.23", "Wi-Fi"),
            ("192.168.56.1", "Ethernet 2"),
            ("203.0.113.9", "eth0"),
            ("172.17.0.1", "docker0"),
            ("100.64.0.7", "Tailscale"),
            ("169.254.3.4", "Ethernet"),
            ("127.0.0.1", "lo"),
        ]
        .map(|(ip, adapter)| Address { ip: ip.parse().unwrap(), adapter: adapter.to_owned() });
        let mut addresses = in_order.clone();
        addresses.reverse();
        addresses.sort_by_key(Address::doubts);
        assert_eq!(addresses, in_order);
    }

    #[test]
    fn a_public_url_is_spelled_as_a_browser_would() {
        let read = |text: &str| text.parse().ok().map(|url: PublicUrl| url.origin + "|" + &url.path);
        assert_eq!(read("HTTPS://Example.org:443/race/").unwrap(), "https://example.org|/race");
        assert_eq!(read("http://example.org:8080").unwrap(), "http://example.org:8080|");
        for bad in ["example.org", "ftp://example.org", "https://example.org/?a=1", "https://", "https://a b"] {
            assert_eq!(read(bad), None, "{bad}");
        }
    }
}
