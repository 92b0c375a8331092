"""An evening: the people and devices that have gathered, whichever game they are at."""

from collections.abc import Collection, Iterable
from functools import cached_property
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from stolek.people.codes import new_id
from stolek.people.device import Device
from stolek.people.person import Person


class Member(Struct, frozen=True):
    """A person of the evening. One who has no seat at its table sits that game out."""

    person: Person
    #: The ids of the devices that act for them: none until they join, and two if they share.
    devices: tuple[str, ...] = ()
    #: Those that did so earlier.
    former: frozenset[str] = frozenset()
    #: Those of the former that did not give the person up themselves, and so may take them back.
    displaced: frozenset[str] = frozenset()


class Pass(Struct, frozen=True):
    """A short-lived code with which another device acts for a person, instead or as well."""

    code: str
    person: str
    share: bool
    #: The device that asked for it.
    issuer: str
    until: float


class Evening(Struct, frozen=True, dict=True):
    id: str
    #: The family that organises it, and whose people its members are.
    family: str
    #: What people type or scan to join. The store gives one to an evening that has none.
    code: str | None = None
    #: Nobody new can join, and no spectator can sit down.
    locked: bool = False
    #: The family of each device that has been let in. The rest of that family is let in with it.
    guests: dict[str, str] = {}
    #: By person.
    members: dict[str, Member] = {}
    passes: tuple[Pass, ...] = ()

    @classmethod
    def new(cls, organiser: Device, chance: Random) -> "Evening":
        return cls(new_id(chance), organiser.family, guests={organiser.id: organiser.family})

    @cached_property
    def families(self) -> frozenset[str]:
        """Those that are let in."""
        return frozenset([self.family, *self.guests.values()])

    @cached_property
    def playing_families(self) -> frozenset[str]:
        """The organisers, and those with a device that acts for somebody. The others only watch."""
        acting = (device for member in self.members.values() for device in member.devices)
        return self.families_of(acting) | {self.family}

    def families_of(self, devices: Iterable[str]) -> frozenset[str]:
        return frozenset(self.guests[device] for device in devices if device in self.guests)

    def people_of(self, device: Device) -> list[Person]:
        return [member.person for member in self.members.values() if device.id in member.devices]

    def left_behind(self, newcomer: Device) -> list[Member]:
        """The people whom a device's family plays on one other device, if this one has not been here yet."""
        if newcomer.id in self.guests:
            return []
        own = [each for each in self.members.values() if newcomer.family in self.families_of(each.devices)]
        return own if len({device for member in own for device in member.devices}) == 1 else []

    def admitting(self, device: Device) -> "Evening":
        if device.id in self.guests:
            return self
        return replace(self, guests=self.guests | {device.id: device.family})

    def with_member(self, member: Member) -> "Evening":
        return replace(self, members=self.members | {member.person.id: member})

    def with_person(self, person: Person) -> "Evening":
        """They become a member, or stay one as they now are."""
        return self.with_member(replace(self.members.get(person.id, Member(person)), person=person))

    def moved(self, person: str, to: Device | None, by: str, share: bool = False) -> "Evening":
        """Another device acts for a person, or none does. `by` is the device that decided it."""
        member = self.members[person]
        others = [device for device in member.devices if share and to and device != to.id]
        devices = (*([by] if by in others else others[:1]), *([to.id] if to else []))
        dropped = frozenset(member.devices).difference(devices)
        # Taking a person back displaces nobody.
        displaced = member.displaced if by in member.displaced else member.displaced | (dropped - {by})
        former = member.former | dropped
        moved = Member(member.person, devices, former.difference(devices), displaced.difference(devices))
        return (self.admitting(to) if to else self).with_member(moved)

    def with_pass(self, new: Pass) -> "Evening":
        """It replaces any earlier one for the same person."""
        return replace(self, passes=(*(each for each in self.passes if each.person != new.person), new))

    def without_pass(self, code: str) -> "Evening":
        return replace(self, passes=tuple(each for each in self.passes if each.code != code))

    def without_person(self, person: str) -> "Evening":
        """Every device that has acted for them goes too, with its family, unless that still plays."""
        member = self.members[person]
        rest = replace(self, members={key: each for key, each in self.members.items() if key != person})
        return rest._shutting_out(self.families_of([*member.devices, *member.former]))

    def without_spectators(self) -> "Evening":
        return self._shutting_out(self.families)

    def _shutting_out(self, families: Collection[str]) -> "Evening":
        """The codes with which they could return are void."""
        leaving = frozenset(families) - self.playing_families
        guests = {device: family for device, family in self.guests.items() if family not in leaving}
        members = {
            key: replace(
                each, former=each.former.intersection(guests), displaced=each.displaced.intersection(guests)
            )
            for key, each in self.members.items()
        }
        return replace(self, code=None, passes=(), guests=guests, members=members)
