"""`farkle share`, in a network of its own, as it listens on every address."""

from tests.support.processes import BIN, clean_environ, run

SCRIPT = f"""
ip link set lo up
ip link add wifi type veth peer name router
ip address add 192.168.7.5/24 dev wifi
ip link set wifi up; ip link set router up
ip route add default via 192.168.7.1
for start in first second; do
    {BIN}/farkle share >said & server=$!
    curl -s --retry 60 --retry-delay 1 --retry-connrefused --noproxy '*' 192.168.7.5:8000 >page
    for route in games rooms; do
        body=$([ $route = rooms ] && echo '{{"name": "Ada"}}' || true)
        curl -s --noproxy '*' -o /dev/null -w '%{{http_code}}\\n' 192.168.7.5:8000/$route -d "$body"
    done
    kill $server; wait $server
    cat said .data/key
done
"""


def test_it_prints_the_link_serves_other_addresses_and_keeps_its_key(tmp_path):
    environ = clean_environ(FARKLE_DRAIN_SECONDS=0, FARKLE_WORKERS=1)
    lines = run("unshare", "--net", "bash", "-ec", SCRIPT, cwd=tmp_path, env=environ).splitlines()
    link = "On any phone on this Wi-Fi, open http://192.168.7.5:8000/"
    assert (lines[:3], lines[:4]) == (["200", "200", link], lines[4:])
    assert (tmp_path / ".data/key").stat().st_mode & 0o077 == 0
